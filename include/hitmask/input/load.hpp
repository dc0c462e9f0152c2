// Moved. This remains for the tests that still name it.
#pragma once

#include "hitmask/pipeline/load.hpp"
