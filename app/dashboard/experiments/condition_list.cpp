#include "app/dashboard/experiments/condition_list.hpp"

#include <algorithm>

#include "app/dashboard/session/strings.hpp"
#include "core/base/text.hpp"

namespace biotope {

void ConditionList::load(const sweep::Experiment& experiment) {
    groups_ = experiment.conditions;
    groups_.insert(groups_.begin(), {.overrides = experiment.set});
}

bool ConditionList::is_varied(const std::string& path) const { return find_variable(axes_, path) != nullptr; }

bool ConditionList::is_left_out(const sweep::Condition& condition) const {
    const std::vector<config::Override>& own = condition.overrides;
    return !own.empty() && std::all_of(own.begin(), own.end(), [this](const auto& one) { return is_varied(one.path); });
}

void ConditionList::write_to(sweep::Experiment& experiment) const {
    const auto in_use = [this](std::vector<config::Override> overrides) {
        std::erase_if(overrides, [this](const config::Override& one) { return is_varied(one.path); });
        for (config::Override& one : overrides) one.value = with_decimal_points(qt(one.value.text())).toStdString();
        return overrides;
    };
    experiment.set = in_use(groups_.front().overrides);
    experiment.conditions.clear();
    for (const sweep::Condition& condition : std::span(groups_).subspan(1)) {
        if (is_left_out(condition)) continue;
        const std::string name = qt(condition.name).trimmed().toStdString();
        if (name.empty() || base::find_name(name, base::names_of(experiment.conditions))) {
            throw Refusal(tr("Each condition needs a name of its own.").toStdString(),
                          "conditions." + std::to_string(experiment.conditions.size()));
        }
        experiment.conditions.push_back({name, in_use(condition.overrides)});
    }
}

void ConditionList::publish(FormProblem& problem) {
    QList<ConditionRow> rows;
    int conditions_used = 0;
    for (int group = 0; group < std::ssize(groups_); ++group) {
        const sweep::Condition& condition = groups_[group];
        const bool left_out = group > 0 && is_left_out(condition);
        const bool counts = group > 0 && !left_out;
        const QString part = group == 0 ? "set" : "conditions." + QString::number(counts ? conditions_used++ : -1);
        const qsizetype heading = rows.size();
        rows.append({.group = group, .setting = -1, .name = qt(condition.name)});
        int settings_used = 0;
        for (int setting = 0; setting < std::ssize(condition.overrides); ++setting) {
            const config::Override& one = condition.overrides[setting];
            ConditionRow row{group, setting, qt(short_path(one.path)), qt(one.value.text())};
            if (!is_varied(one.path)) {
                row.problem = problem.take(part + u'.' + QString::number(settings_used++));
            } else if (left_out) {
                row.note = tr("This condition is left out, since %1 is varied.").arg(row.name);
            } else {
                row.note = tr("This value is not used, since %1 is varied.").arg(row.name);
            }
            rows.append(row);
        }
        rows[heading].problem = problem.take(part);
    }
    rows_.assign(rows);
}

void ConditionList::addCondition() {
    if (groups_.size() == 1) groups_.push_back({.name = tr("control").toStdString()});
    groups_.push_back({.name = tr("condition %1").arg(groups_.size()).toStdString()});
    emit reshaped();
    addSetting(static_cast<int>(groups_.size()) - 1);
}

void ConditionList::addSetting(int group) {
    std::vector<config::Override>& own = groups_.at(group).overrides;
    const auto is_free = [&](const Variable& variable) {
        return !variable.unset && !is_varied(variable.path) &&
               std::none_of(own.begin(), own.end(), [&](const auto& one) { return one.path == variable.path; });
    };
    const auto next = std::find_if(variables_.begin(), variables_.end(), is_free);
    if (next != variables_.end()) own.push_back({next->path, next->usual});
    emit edited();
}

void ConditionList::remove(int group, int setting) {
    if (setting < 0) {
        groups_.erase(groups_.begin() + group);
        emit reshaped();
    } else {
        groups_.at(group).overrides.erase(groups_.at(group).overrides.begin() + setting);
    }
    emit edited();
}

void ConditionList::setName(int group, const QString& name) {
    groups_.at(group).name = name.toStdString();
    emit edited();
}

void ConditionList::setVariable(int group, int setting, int variable) {
    groups_.at(group).overrides.at(setting) = {variables_.at(variable).path, variables_.at(variable).usual};
    emit edited();
}

void ConditionList::setValue(int group, int setting, const QString& value) {
    groups_.at(group).overrides.at(setting).value = value.toStdString();
    emit edited();
}

}  // namespace biotope

#include "moc_condition_list.cpp"
