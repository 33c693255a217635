// Everyday host code beside a kernel.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <unordered_map>
#include <vector>

using namespace std;

__device__ void fill(float* first, int count, float value) { first[count] = value; }
__global__ void clear(float* data) { fill(data, 3, 0); }

struct Sample {
  string name;
  vector<float> values;
};
ostream& operator<<(ostream& out, const Sample& sample) { return out << sample.name << ' ' << sample.values.size(); }

double run(const string& path) {
  const auto start = chrono::steady_clock::now();
  mt19937 engine(random_device{}());
  uniform_real_distribution<float> uniform(0.0f, 1.0f);
  vector<float> values(64, 0);
  generate(values.begin(), values.end(), [&] { return uniform(engine); });
  sort(values.begin(), values.end(), greater<float>());
  values.erase(remove_if(values.begin(), values.end(), [](float x) { return x < 0.1f; }), values.end());
  map<string, Sample> samples{{"a", {"a", values}}};
  samples["b"].values.push_back(*max_element(values.begin(), values.end()));
  for (const auto& [name, sample] : samples) {
    cout << setw(8) << left << name + ":" << sample << endl;
  }
  unordered_map<int, set<int>> edges;
  edges[0].insert(1);
  priority_queue<pair<int, int>> pending;
  pending.push({1, 2});
  ifstream file(path, ios::in | ios::binary);
  string line;
  if (!getline(file, line)) {
    throw runtime_error("empty: " + path + to_string(pending.top().first));
  }
  auto buffer = make_unique<float[]>(stoi(line));
  function<void(float*)> launch = [](float* data) { clear<<<1, 1>>>(data); };
  mutex guard;
  thread worker([&] {
    lock_guard<mutex> lock(guard);
    launch(buffer.get());
  });
  worker.join();
  const chrono::duration<double, milli> elapsed = chrono::steady_clock::now() - start;
  return elapsed.count() + accumulate(values.begin(), values.end(), 0.0);
}
