#include "tests/support/program.hpp"

#include <uv.h>

#include <array>
#include <map>
#include <thread>

#include "core/base/platform.hpp"
#include "tests/support/places.hpp"

namespace biotope::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& settings) {
    std::map<std::string, std::string> variables;
    uv_env_item_t* items = nullptr;
    int count = 0;
    uv_os_environ(&items, &count);
    for (int i = 0; i < count; ++i) variables[items[i].name] = std::string(items[i].name) + "=" + items[i].value;
    uv_os_free_environ(items, count);
    variables.erase("BIOTOPE_PROGRAMS");  // a real program must find its own
    for (const std::string& setting : settings) variables[setting.substr(0, setting.find('='))] = setting;
    std::vector<std::string> all;
    all.reserve(variables.size());
    for (const auto& variable : variables) all.push_back(variable.second);
    return all;
}

}  // namespace

struct Program::State {
    Folder printed;
    uv_loop_t loop{};
    uv_process_t process{};
    std::optional<int> status;
};

Program::Program(const std::vector<std::string>& command, const std::vector<std::string>& environment)
    : state_(std::make_unique<State>()) {
    std::vector<std::string> words = command;
    std::vector<std::string> variables = environment_with(environment);
    std::vector<char*> arguments = pointers_to(words);
    std::vector<char*> settings = pointers_to(variables);

    std::array<uv_stdio_container_t, 3> streams{};
    uv_fs_t request;
    for (const std::size_t i : {1, 2}) {
        const std::string file = state_->printed / std::to_string(i);
        streams[i].flags = UV_INHERIT_FD;
        streams[i].data.fd = uv_fs_open(nullptr, &request, file.c_str(), UV_FS_O_WRONLY | UV_FS_O_CREAT, 0600, nullptr);
        uv_fs_req_cleanup(&request);
    }
    uv_process_options_t options{};
    options.file = arguments.front();
    options.args = arguments.data();
    options.env = settings.data();
    options.stdio_count = 3;
    options.stdio = streams.data();
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
        static_cast<State*>(process->data)->status = signal != 0 ? 128 + signal : static_cast<int>(status);
    };
    uv_loop_init(&state_->loop);
    state_->process.data = state_.get();
    const int error = uv_spawn(&state_->loop, &state_->process, &options);
    for (const std::size_t i : {1, 2}) uv_fs_close(nullptr, &request, streams[i].data.fd, nullptr);
    if (error != 0) {
        state_->status = 127;
        state_->printed.write("2", "cannot start " + command.front() + ": " + uv_strerror(error));
    }
}

Program::~Program() {
    kill();
    while (!state_->status) uv_run(&state_->loop, UV_RUN_ONCE);
    uv_close(reinterpret_cast<uv_handle_t*>(&state_->process), nullptr);
    uv_run(&state_->loop, UV_RUN_DEFAULT);
    uv_loop_close(&state_->loop);
}

int Program::pid() const { return state_->process.pid; }

void Program::signal(int number) {
    if (!state_->status) uv_process_kill(&state_->process, number);
}

Outcome Program::wait() {
    while (!state_->status) uv_run(&state_->loop, UV_RUN_ONCE);
    return {*state_->status, state_->printed.read("1"), state_->printed.read("2")};
}

std::string biotope_program() { return base::text_of(base::program_path("biotope")); }

Outcome biotope(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
    arguments.insert(arguments.begin(), biotope_program());
    return Program(arguments, environment).wait();
}

bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit) {
    const auto end = std::chrono::steady_clock::now() + limit;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > end) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace biotope::test
