// Paints an evening sky on the GPU, and prints it as a PPM image.
#include <cstdio>

#include "color.cuh"

// The fault: without an attribute, this runs on the host only.
inline float ease(float t) { return t * t * (3.0f - 2.0f * t); }

// Sound for as long as only the host calls it...
__host__ __device__ inline Color sky(float altitude) {
  const Color horizon{1.0f, 0.5f, 0.2f}, zenith{0.1f, 0.1f, 0.4f};
  return blend(horizon, zenith, ease(altitude));
}

// ...but this kernel takes it to the device.
__global__ void paint(Color* image, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    image[y * width + x] = sky(1.0f - float(y) / height);
  }
}

int main() {
  constexpr int width = 640, height = 480, tile = 16;
  Color* image = nullptr;
  if (cudaMallocManaged(&image, width * height * sizeof(Color)) != cudaSuccess) return 1;

  paint<<<dim3(width / tile, height / tile), dim3(tile, tile)>>>(image, width, height);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;

  std::printf("P3 %d %d 255\n", width, height);
  for (int i = 0; i < width * height; ++i) {
    std::printf("%d %d %d\n", to_byte(image[i].red), to_byte(image[i].green), to_byte(image[i].blue));
  }
  cudaFree(image);
}
