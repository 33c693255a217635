#pragma once
#include <thrust/__iterators.h>
