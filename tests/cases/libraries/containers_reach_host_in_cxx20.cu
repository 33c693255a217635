// flags: -std=c++20
#include <string>
#include <vector>

__global__ void grown(std::vector<int>* v) { v->push_back(1); }
__global__ void named() { std::string name; }
