// The whole C++ SDK. SPDX-License-Identifier: MIT
#pragma once

#include <biotope/export.hpp>
#include <biotope/grid.hpp>
#include <biotope/random.hpp>
