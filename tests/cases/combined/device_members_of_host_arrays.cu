// nvcc lets host code declare an array of what only the device can construct, but no single object.
struct Lane {
    __device__ Lane() {}
    int index;
};

void many() { Lane lanes[3]; }
void one() { Lane lane; }
void allocated() { new Lane[3]; }
