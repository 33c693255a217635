#pragma once
#include <stdexcept>
#include <thrust/version.h>
