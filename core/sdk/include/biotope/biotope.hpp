// The whole C++ SDK. SPDX-License-Identifier: MIT
#pragma once

#include <biotope/counted_grid.hpp>
#include <biotope/crowd.hpp>
#include <biotope/export.hpp>
#include <biotope/grid.hpp>
#include <biotope/metrics.hpp>
#include <biotope/random.hpp>
