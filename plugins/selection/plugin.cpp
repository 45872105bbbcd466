#include <biotope/export.hpp>

#include "selection.hpp"

BIOTOPE_EXPORT(selection::Selection)
