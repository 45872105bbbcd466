// A draft as the rows of a form.
#pragma once

#include <QVariantMap>

#include <map>

#include "app/dashboard/parameters/draft.hpp"

namespace biotope {

/// Text that could not be read, which stays in its field.
struct Slip {
    QString text{};
    QString cause{};
};

struct FormState {
    QString filter{};
    std::map<SettingPath, bool> folds{};  ///< where the user has chosen
    std::map<SettingPath, Slip> slips{};
    std::vector<SettingPath> waiting{};  ///< for a restart
    std::vector<Kind> kinds{};
};

/// More rows than this would make the form slow. The filter reaches the rest.
inline constexpr qsizetype most_form_rows = 500;

/// Each has:
/// - `path`, and `name`, which is dotted as a change's `set` has it; `label`, `help`, `facts` (range and default),
/// `depth`
/// - `editor`: "section", "entry" (a named record), "group", "check", "text", "numbers", "choice", "colour" or "picks"
/// - the value, as `text`, `checked`, `picked` or `colour`, and the `options`
/// - `optional`, `switchable` (it has a check box for that) and `on`; `foldable` and `folded`
/// - `adds`, which is "name", "item" or empty; `canAdd`; `removable` and `canRemove`
/// - `live`, `waiting`, `error`, and `earlier`, the text of what it can go back to
QList<QVariantMap> form_rows(const Draft& draft, const FormState& state);

}  // namespace biotope
