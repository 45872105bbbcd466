#include "core/remote/remote_run.hpp"

#include <algorithm>
#include <map>
#include <thread>
#include <utility>

#include "core/base/files.hpp"
#include "core/host/job.hpp"

namespace biotope::remote {
namespace {

using Reply = protocol::SessionJob::Reply;

/// Moves what a report has of a branch into it, or else into the update.
void take_branch(protocol::BranchReport report, Branch& branch, Update& update) {
    static_cast<protocol::BranchStatus&>(branch) = std::move(report.status);
    if (report.recipe) {
        branch.config = std::move(report.recipe->config);
        branch.undo = std::move(report.recipe->undo);
    }
    if (report.setup) {
        branch.params = std::move(report.setup->params);
        branch.layout = std::move(report.setup->layout);
        update.setup = true;
    }
    if (report.histories) {
        branch.histories = std::move(*report.histories);
        update.histories = true;
    }
    branch.samples.append(std::move(report.samples));
    if (report.ancestry) {
        branch.lineage = std::move(report.ancestry->lineage);
        branch.genotypes = std::move(report.ancestry->genotypes);
        update.lineage = true;
    }
    update.frames.push_back(std::move(report.frame));
}

}  // namespace

struct RemoteRun::State : std::enable_shared_from_this<State> {
    State(const protocol::Open& open, RemoteOptions wanted)
        : source(open.source),
          threads(open.threads),
          autosave(open.autosave),
          sample_every(open.sample_every),
          options(std::move(wanted)),
          worker(source.plugin, source.library,
                 options.timeout ? options.timeout : run::usual_timeout(source.library)) {}

    bool is_busy() const { return !end && (branches.empty() || !replies.empty() || status.running || status.seeking); }

    void send(protocol::SessionRequest request, std::function<void(protocol::Answered)> reply) {
        const std::uint64_t ticket = reply ? ++tickets : 0;
        if (reply) replies[ticket] = std::move(reply);
        if (!end) {
            worker.send({ticket, std::move(request)});
            worker.mind_silence(is_busy());
        } else if (options.post) {
            post([](State& state) { state.fail_replies(); });
        }
    }

    /// Has the call made on the owner's thread, unless the RemoteRun is gone by then.
    void post(std::function<void(State&)> call) {
        options.post([weak = weak_from_this(), call = std::move(call)] {
            if (const auto state = weak.lock(); state && !state->closed) call(*state);
        });
    }

    /// The body of the listening thread.
    void listen() {
        try {
            for (;;)
                post([reply = std::make_shared<Reply>(worker.receive())](State& state) {
                    state.take(std::move(*reply));
                });
        } catch (const std::exception& thrown) {
            post([fault = host::Fault::of(thrown)](State& state) { state.finish(fault); });
        }
    }

    void wait(std::chrono::duration<double> limit) {
        if (end) return fail_replies();
        std::optional<Reply> reply;
        try {
            reply = worker.receive(limit);
        } catch (const std::exception& thrown) {
            ending = std::current_exception();
            return finish(host::Fault::of(thrown));
        }
        if (reply) take(std::move(*reply));
    }

    void take(Reply reply) {
        if (auto* answered = std::get_if<protocol::Answered>(&reply)) {
            if (const auto waiting = replies.extract(answered->ticket)) waiting.mapped()(std::move(*answered));
        } else {
            take_report(std::get<protocol::Report>(std::move(reply)));
        }
        worker.mind_silence(is_busy());
    }

    void take_report(protocol::Report report) {
        const bool is_first = branches.empty();
        Update update{.setup = report.status.active != status.active || report.branches.size() != branches.size(),
                      .selection = std::move(report.selection),
                      .warnings = std::move(report.warnings)};
        status = report.status;
        branches.resize(report.branches.size());
        for (std::size_t i = 0; i < branches.size(); ++i)
            take_branch(std::move(report.branches[i]), branches[i], update);
        if (is_first && options.on_opened) options.on_opened(opened);
        if (!closed && options.on_update) options.on_update(update);
        send(protocol::Shown(), nullptr);
    }

    void finish(const host::Fault& fault) {
        end = fault;
        status = {.position = status.position, .active = status.active};
        fail_replies();
        if (!closed && options.on_end) options.on_end(fault);
    }

    void fail_replies() {
        for (const auto& [ticket, reply] : std::exchange(replies, {})) {
            if (!closed) reply({ticket, end});
        }
    }

    void close() {
        closed = true;
        worker.kill();
        if (listener.joinable()) listener.join();
    }

    run::Source source;
    int threads;
    fs::path autosave;
    std::uint64_t sample_every;
    RemoteOptions options;
    host::Worker<protocol::SessionJob> worker;
    std::thread listener;

    protocol::Opened opened;
    protocol::Status status;
    std::vector<Branch> branches;
    std::map<std::uint64_t, std::function<void(protocol::Answered)>> replies;
    std::uint64_t tickets = 0;
    std::optional<host::Fault> end;
    std::exception_ptr ending;  ///< as it was thrown, for `call`
    bool closed = false;
};

RemoteRun::RemoteRun(protocol::Open open, RemoteOptions options)
    : state_(std::make_shared<State>(open, std::move(options))) {
    State* const state = state_.get();
    state->send(std::move(open), [state](protocol::Answered got) {
        if (!got.fault) state->opened = std::get<protocol::Opened>(std::move(got.answer));
    });
    if (state->options.post) state->listener = std::thread([state] { state->listen(); });
}

RemoteRun::RemoteRun(RemoteRun&&) noexcept = default;

RemoteRun& RemoteRun::operator=(RemoteRun&& other) noexcept {
    RemoteRun replaced(std::move(other));
    state_.swap(replaced.state_);
    return *this;
}

RemoteRun::~RemoteRun() {
    if (state_) state_->close();
}

void RemoteRun::send(protocol::SessionRequest request, std::function<void(protocol::Answered)> reply) {
    state_->send(std::move(request), std::move(reply));
}

void RemoteRun::tell(protocol::SessionRequest request) { send(std::move(request), nullptr); }

void RemoteRun::wait(std::chrono::duration<double> limit) { std::shared_ptr(state_)->wait(limit); }

protocol::SessionAnswer RemoteRun::await(protocol::SessionRequest request) {
    const std::shared_ptr<State> state = state_;
    const bool exports = std::holds_alternative<protocol::ExportMetrics>(request) ||
                         std::holds_alternative<protocol::ExportGif>(request);
    // Shared, as a callback may throw, and the answer then comes after this function has gone.
    const auto got = std::make_shared<std::optional<protocol::Answered>>();
    state->send(std::move(request), [got](protocol::Answered answered) { *got = std::move(answered); });
    for (bool stopping = false; !*got && !state->ending; state->wait(std::chrono::milliseconds(50))) {
        if (stopping || !state->options.interrupted || !state->options.interrupted()) continue;
        stopping = true;
        state->send(exports ? protocol::SessionRequest(protocol::CancelExport()) : protocol::Pause(), nullptr);
    }
    if (state->ending) std::rethrow_exception(state->ending);
    if ((*got)->fault) (*got)->fault->raise();
    return std::move((*got)->answer);
}

const protocol::Opened& RemoteRun::opened() const { return state_->opened; }
const run::Source& RemoteRun::source() const { return state_->source; }
const protocol::Status& RemoteRun::status() const { return state_->status; }
const std::vector<Branch>& RemoteRun::branches() const { return state_->branches; }
bool RemoteRun::is_busy() const { return state_->is_busy(); }
std::uint64_t RemoteRun::worker_step() const { return state_->worker.step(); }
void RemoteRun::kill() { state_->worker.kill(); }
const std::optional<host::Fault>& RemoteRun::end() const { return state_->end; }

protocol::Open RemoteRun::recovery() const {
    protocol::Open open{source(), state_->threads, state_->autosave, {}, state_->sample_every};
    if (std::error_code absent; fs::exists(open.autosave, absent)) {
        open.source = {source().plugin, source().library, {.name = base::text_of(open.autosave)}, open.autosave};
        return open;
    }
    return is_open() ? restart(branch().config) : open;
}

protocol::Open RemoteRun::restart(config::Config config) const {
    protocol::Open open{
        {source().plugin, source().library}, state_->threads, state_->autosave, {}, state_->sample_every};
    if (is_open() && config.changes.size() == branch().config.changes.size()) {
        // Changes that were dropped may not suit the edited config, so undo ends where it would bring them back.
        const std::vector<run::Splice>& undo = branch().undo;
        const auto restores = [](const run::Splice& splice) { return !splice.changes.empty(); };
        open.undo.assign(std::find_if(undo.rbegin(), undo.rend(), restores).base(), undo.end());
    } else {
        for (std::size_t index = 0; index < config.changes.size(); ++index) open.undo.push_back({index, 1});
    }
    open.source.edited = std::move(config);
    return open;
}

}  // namespace biotope::remote
