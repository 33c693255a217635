#pragma once
#include <thrust/__algorithms.h>
