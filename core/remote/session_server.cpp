#include "core/remote/session_server.hpp"

#include <utility>

#include "core/base/heap.hpp"
#include "core/base/sentences/outputs.hpp"
#include "core/host/teams.hpp"
#include "core/remote/jobs.hpp"

namespace biotope::remote {
namespace {

constexpr std::chrono::milliseconds batch{20};

}  // namespace

void serve_session(SessionServer::FrontEnd front_end, const host::Plugin& plugin) {
    base::keep_freed_memory();
    protocol::Asked asked = front_end.receive();
    auto open = host::expect<protocol::Open>(std::move(asked.request));
    const run::RunOptions options{.threads = open.threads,
                                  .history = true,
                                  .lineage = true,
                                  .progress = front_end.progress(),
                                  .sample_every = open.sample_every};
    run::OpenedRun opened = run::open_run(plugin, open.source, options);
    if (!open.source.saved_run) opened.notes.undo = std::move(open.undo);
    protocol::Opened answer{plugin.about(), opened.warnings, opened.repeats, opened.run.simulation().has_plane(),
                            host::has_teams(plugin)};
    SessionServer server(front_end, std::move(opened), options, open.autosave);
    front_end.send(protocol::Answered{.ticket = asked.ticket, .answer = std::move(answer)});
    server.serve();
}

SessionServer::SessionServer(FrontEnd front_end, run::OpenedRun opened, const run::RunOptions& options,
                             const std::filesystem::path& autosave)
    : front_end_(front_end),
      repeats_(std::exchange(opened.repeats, {})),
      branches_(std::move(opened), options),
      player_(branches_),
      reporter_(branches_, player_, options.sample_every > 0),
      autosave_(autosave, branches_, repeats_, player_) {}

void SessionServer::serve() {
    report();
    for (;;) {
        if (player_.mode() == Player::Mode::paused) end_advance(player_.stop());
        if (const auto failure = autosave_.work()) reporter_.warn(*failure);
        if (const auto due = reporter_.due(); due && *due <= Clock::now()) report();
        for (auto asked = wait(); asked; asked = front_end_.receive(Clock::duration::zero())) take(*asked);
        if (export_) {
            go_on_exporting();
        } else {
            player_.work(Clock::now() + batch);
        }
    }
}

/// Until there is a request or something to do. With nothing to do it uses no processor time.
std::optional<protocol::Asked> SessionServer::wait() {
    std::optional<Clock::time_point> first;
    for (const auto due : {export_ ? Clock::now() : player_.due(), reporter_.due(), autosave_.due()}) {
        if (due && (!first || *due < *first)) first = due;
    }
    if (!first) return front_end_.receive();
    return front_end_.receive(std::max(*first - Clock::now(), Clock::duration::zero()));
}

void SessionServer::take(const protocol::Asked& asked) {
    ticket_ = asked.ticket;
    answer(asked.ticket,
           [&] { return std::visit([this](const auto& request) { return this->handle(request); }, asked.request); });
}

void SessionServer::answer(std::uint64_t ticket, const std::function<Result()>& work) {
    protocol::Answered answered{ticket};
    try {
        Result result = work();
        if (!result) return;
        answered.answer = std::move(*result);
    } catch (const host::PluginFailure&) {
        throw;
    } catch (const run::RulesDiffer&) {
        throw;
    } catch (const std::runtime_error& error) {
        answered.fault = host::Fault::of(error);
    }
    if (ticket != 0) front_end_.send(std::move(answered));
}

void SessionServer::report() {
    if (auto news = reporter_.report()) front_end_.send(std::move(*news));
}

SessionServer::Answer SessionServer::changed() {
    if (player_.mode() != Player::Mode::seeking) report();
    return protocol::Done();
}

void SessionServer::arrive() {
    while (player_.mode() == Player::Mode::seeking) player_.work(Clock::now() + batch);
}

run::Goal SessionServer::goal(std::uint64_t step, const std::string& condition) {
    if (condition.empty()) return {step};
    return {step, run::Condition(condition, run().layout().metrics)};
}

void SessionServer::end_advance(run::Run::Stop stop) {
    if (advance_ticket_ == 0) return;
    const protocol::Answered answered{.ticket = std::exchange(advance_ticket_, 0), .answer = stop};
    if (auto news = reporter_.report()) return front_end_.send(std::move(*news), answered);
    front_end_.send(answered);
}

SessionServer::Result SessionServer::begin_export(const std::function<session::Export()>& make) {
    if (export_) throw base::Refused(sentences::export_under_way());
    arrive();
    export_ = make();
    export_ticket_ = ticket_;
    return std::nullopt;
}

void SessionServer::go_on_exporting() {
    bool over = true;
    answer(export_ticket_, [&]() -> Result {
        over = export_->work(Clock::now() + batch);
        return over ? Result(protocol::Exported{.every = export_->every()}) : std::nullopt;
    });
    if (over) return end_export();
    reporter_.set_exporting(export_->progress());
}

void SessionServer::end_export() {
    export_.reset();
    reporter_.set_exporting(std::nullopt);
}

}  // namespace biotope::remote
