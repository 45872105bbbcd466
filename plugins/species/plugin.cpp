#include <biotope/export.hpp>

#include "ecosystem.hpp"

BIOTOPE_EXPORT(species::Ecosystem)
