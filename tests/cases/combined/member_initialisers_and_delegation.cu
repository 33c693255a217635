// Initialiser lists, delegation and aggregates with default members.
int seed();
struct Rng { int state; Rng(int s) : state(s) {} };
struct Walker {
  Rng rng;
  int steps;
  __device__ Walker(int s) : rng(s), steps(0) {}
  __device__ Walker() : Walker(seed()) {}
};
struct Options { int tries = seed(); int depth = 1; };
__global__ void entry(int *out) {
  Walker w;
  Options given{1, 2};
  *out = w.steps + given.depth;
}
