#pragma once

#include "app/python/native/task.hpp"
#include "core/config/input.hpp"
#include "core/remote/remote_run.hpp"

namespace biotope::python {

/// Does what one Python object asks, an operation at a time. interface.cpp has the form of calls and replies.
class Client {
public:
    const std::string& call(std::string_view operation, std::string_view arguments) noexcept;
    /// Points to an array's elements, and keeps them alive.
    using Block = std::shared_ptr<void>;
    Block take(std::size_t index);

    // What operations use. Each sets `reply`, or starts something that will.

    Value reply;

    void open(protocol::Open open, std::optional<std::chrono::duration<double>> timeout);
    /// Starts another worker in place of one that is gone. The run is then at step 0.
    void revive();
    /// Opens the run that a client of the parent process has, from step 0.
    void open_like(const Client& other) { open(other.run_->recovery(), other.timeout_); }
    remote::RemoteRun& run() { return run_.value(); }
    /// The step that the run was last known to have reached.
    std::uint64_t step() const { return step_; }

    /// `answered` sets the reply.
    template <class Request, class Answered>
    void ask(Request request, const Answered& answered) {
        asking_ = true;
        run().ask(std::move(request), [this, answered](remote::Outcome<typename Request::Answer> outcome) {
            asking_ = false;
            fault_ = std::move(outcome.fault);
            if (!fault_) answered(std::move(outcome.answer));
        });
    }
    template <class Request>
    void ask(Request request) {
        ask(std::move(request), [](const auto&) {});
    }
    /// What the work gives is the reply's `csv`.
    void in_background(const std::function<std::string(Task&)>& work) { task_.emplace(work); }

    /// Keeps an array for `take`. `type` is NumPy's name for its elements.
    template <class Array>
    Value block(Array array, const char* type) {
        const auto kept = std::make_shared<Array>(std::move(array));
        blocks_.emplace_back(kept, kept->data());
        return Value::record({{"index", blocks_.size() - 1}, {"count", kept->size()}, {"type", type}});
    }

private:
    void begin(std::string_view operation, std::string_view arguments);
    void wait();
    void add_state();

    std::optional<remote::RemoteRun> run_;
    std::optional<std::chrono::duration<double>> timeout_;
    std::uint64_t step_ = 0;
    bool setup_changed_ = false;
    bool abandoned_ = false;
    bool asking_ = false;
    std::optional<host::Fault> fault_;
    std::optional<Task> task_;
    std::vector<base::Diagnostic> warnings_;
    std::vector<Block> blocks_;
    std::string text_;
};

/// An operation's arguments, as they came and as a document, which refuses what does not fit as a config does.
struct Arguments {
    Value values;

    config::Input operator[](const std::string& key) const;
    bool has(std::string_view key) const { return !values[key].is_none(); }
    std::filesystem::path path(const std::string& key) const;
    std::vector<std::filesystem::path> paths(const std::string& key) const;
    /// Python's `timeout`, of which None is for ever.
    double timeout() const;
};

using Operation = void (*)(Client&, const Arguments&);
using Operations = std::map<std::string_view, Operation>;

const Operations& run_operations();
const Operations& sweep_operations();

}  // namespace biotope::python
