#include "app/python/native/client.hpp"

#include <utility>

#include "core/base/files.hpp"
#include "core/base/json.hpp"
#include "core/base/sentences/python.hpp"
#include "core/base/text.hpp"

namespace biotope::python {
namespace {

constexpr std::chrono::milliseconds longest_call{100};

template <class Items>
Value names_in(const Items& items) {
    const std::vector<std::string> names = base::names_of(items);
    return Value::list({names.begin(), names.end()});
}

/// The metrics of the first chart that shows any, or else all.
Value charted_metrics(const Layout& layout) {
    for (const Chart& chart : layout.charts) {
        if (chart.table.empty()) return Value::list({chart.series.begin(), chart.series.end()});
    }
    return names_in(layout.metrics);
}

void add_setup(const remote::Branch& branch, Value& state) {
    Value colours = Value::list();
    for (const Kind& kind : branch.layout.kinds) colours.push(base::colour_text(kind.colour));
    state.add("plugin", branch.config.plugin);
    state.add("title", branch.config.title);
    state.add("seed", std::to_string(branch.config.seed.value_or(0)));
    state.add("names", names_in(branch.layout.metrics));
    state.add("charted", charted_metrics(branch.layout));
    state.add("kinds", names_in(branch.layout.kinds));
    state.add("colours", std::move(colours));
    state.add("teams", Value::list({branch.config.teams.begin(), branch.config.teams.end()}));
    state.add("layers", names_in(branch.layout.layers));
    state.add("tables", names_in(branch.layout.tables));
}

const char* error_name(host::Fault::Blame blame) {
    return blame == host::Fault::Blame::input ? "refused" : blame == host::Fault::Blame::plugin ? "plugin" : "failed";
}

}  // namespace

const std::string& Client::call(std::string_view operation, std::string_view arguments) noexcept {
    reply = Value::record();
    blocks_.clear();
    try {
        begin(operation, arguments);
        wait();
    } catch (const std::exception& thrown) {
        fault_ = host::Fault::of(thrown);
    }
    if (const auto fault = std::exchange(fault_, std::nullopt)) {
        reply = Value::record({{"error", error_name(fault->blame)}, {"message", base::english(fault->diagnostic)}});
    }
    if (reply.find("progress") == nullptr && !warnings_.empty()) {
        Value texts;
        for (const base::Diagnostic& warning : std::exchange(warnings_, {})) texts.push(base::english(warning));
        reply.add("warnings", std::move(texts));
    }
    if (run_) add_state();
    return text_ = base::to_json(reply);
}

void Client::begin(std::string_view operation, std::string_view arguments) {
    if (operation == "wait") return;
    if (operation == "cancel") {
        if (task_) task_->cancel();
        if (asking_) run().tell(protocol::Pause());
    } else if (operation == "abandon") {
        task_.reset();
        abandoned_ = asking_;
        if (asking_) run().kill();
    } else {
        const Operations& operations = run_operations().contains(operation) ? run_operations() : sweep_operations();
        operations.at(operation)(*this, {base::from_json(arguments)});
    }
}

void Client::wait() {
    const auto deadline = std::chrono::steady_clock::now() + longest_call;
    while (asking_) {
        const auto left = deadline - std::chrono::steady_clock::now();
        if (left.count() <= 0) {
            return reply.add("progress", base::english(sentences::at_step(base::Grouped{run().worker_step()})));
        }
        run().wait(left);
    }
    if (!task_) return;
    if (!task_->ends_within(longest_call)) return reply.add("progress", base::english(task_->progress()));
    warnings_.insert(warnings_.end(), task_->warnings().begin(), task_->warnings().end());
    try {
        reply.add("csv", block(task_->result(), "uint8"));
    } catch (const std::exception& thrown) {
        fault_ = host::Fault::of(thrown);
    }
    task_.reset();
}

void Client::add_state() {
    Value state = Value::record({{"lost", run().end().has_value()}, {"abandoned", abandoned_}});
    if (run().is_open() && !run().status().seeking) {
        const remote::Branch& branch = run().branch();
        step_ = branch.step;
        state.add("step", step_);
        state.add("metrics", Value::list({branch.metrics.begin(), branch.metrics.end()}));
        state.add("finished", branch.finished ? Value(*branch.finished) : Value());
        if (std::exchange(setup_changed_, false)) add_setup(branch, state);
    }
    reply.add("state", std::move(state));
}

Client::Block Client::take(std::size_t index) { return std::move(blocks_.at(index)); }

void Client::open(protocol::Open open, std::optional<std::chrono::duration<double>> timeout) {
    timeout_ = timeout;
    abandoned_ = false;
    const auto warn = [this](const std::vector<base::Diagnostic>& warnings) {
        warnings_.insert(warnings_.end(), warnings.begin(), warnings.end());
    };
    const auto on_update = [this, warn](const remote::Update& update) {
        setup_changed_ |= update.setup;
        warn(update.warnings);
    };
    run_ = remote::RemoteRun(std::move(open), {.timeout = timeout,
                                               .on_opened = [warn](const auto& opened) { warn(opened.warnings); },
                                               .on_update = on_update});
}

void Client::revive() {
    if (run().end() || abandoned_) open(run().recovery(), timeout_);
}

config::Input Arguments::operator[](const std::string& key) const { return {config::node_from(values[key], {}), key}; }

fs::path Arguments::path(const std::string& key) const { return fs::absolute(base::path_from((*this)[key].text())); }

std::vector<fs::path> Arguments::paths(const std::string& key) const {
    std::vector<fs::path> all;
    for (const Value& name : values[key].items()) all.push_back(base::path_from(name.text()));
    return all;
}

double Arguments::timeout() const {
    constexpr double a_century = 3e9;
    return has("timeout") ? (*this)["timeout"].real(0.001, a_century) : a_century;
}

}  // namespace biotope::python
