#include <biotope/export.hpp>

#include "plain.hpp"

BIOTOPE_EXPORT(species::Plain)
