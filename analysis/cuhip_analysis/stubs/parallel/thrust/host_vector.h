#pragma once
#include <thrust/__vectors.h>
