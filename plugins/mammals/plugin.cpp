#include <biotope/export.hpp>

#include "mammals.hpp"

BIOTOPE_EXPORT(mammals::Mammals)
