#include <gtest/gtest.h>

#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "core/base/files.hpp"
#include "core/base/sentences/base.hpp"
#include "core/base/sentences/run.hpp"
#include "core/host/job.hpp"
#include "core/host/thread_pool.hpp"
#include "tests/support/program.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/same.hpp"

namespace biotope {
namespace {

template <class Task>
void run_on(host::ThreadPool& pool, std::uint32_t count, Task task) {
    pool.run(
        count, [](void* own, std::uint32_t index) { (*static_cast<Task*>(own))(index); }, &task);
}

TEST(HostThreads, RunEachTaskOnceBeforeTheCallReturns) {
    for (const int threads : {1, 2, 7}) {
        host::ThreadPool pool(threads);
        for (std::uint32_t count = 0; count < 50; ++count) {
            std::vector<int> runs(count);
            run_on(pool, count, [&](std::uint32_t index) { ++runs[index]; });
            EXPECT_EQ(runs, std::vector<int>(count, 1));
        }
    }
}

TEST(HostThreads, AreExactlyAsManyAsAskedFor) {
    host::ThreadPool pool(7);
    std::mutex mutex;
    std::set<std::thread::id> seen;
    std::atomic<int> begun = 0;
    run_on(pool, 200, [&](std::uint32_t /*index*/) {
        ++begun;
        test::eventually([&] { return begun >= 7; });
        const std::lock_guard lock(mutex);
        seen.insert(std::this_thread::get_id());
    });
    EXPECT_EQ(seen.size(), 7U);
}

TEST(Messages, ArriveWholeHoweverThePipeCutsThem) {
    const std::string sent("\0\xff", 2);
    const std::string frame = host::frame(std::string(host::frame_header_size, ' ') + sent, host::Message::Sort::fault);
    host::MessageBuffer buffer;
    int arrived = 0;
    for (const char byte : frame + frame) {
        buffer.append({&byte, 1});
        for (; const auto message = buffer.take(); ++arrived) {
            EXPECT_EQ(message->sort, host::Message::Sort::fault);
            EXPECT_EQ(message->bytes, sent);
        }
    }
    EXPECT_EQ(arrived, 2);
}

TEST(Messages, StrayTextInThePipeIsAnError) {
    host::MessageBuffer buffer;
    buffer.append("hello from a plugin\n");
    EXPECT_THROW(buffer.take(), std::runtime_error);
}

struct Empty {};
struct Everything {
    bool flag = false;
    int negative = 0;
    std::uint64_t seed = 0;
    Edges edges = Edges::wrap;
    double real = 0;
    std::string bytes{};
    std::optional<std::filesystem::path> file{};
    std::optional<std::optional<int>> nested{};
    Value tree{};
    std::vector<std::uint16_t> numbers{};
    std::vector<bool> flags{};
    std::map<std::string, std::pair<int, Point>> entries{};
    std::variant<int, std::string> either{};
    base::Diagnostic diagnostic{};
    bool operator==(const Everything&) const = default;
};

TEST(Messages, KeepEveryMemberAndEveryBit) {
    const Everything sent{
        true,
        -7,
        UINT64_MAX,
        Edges::wall,
        0.1,
        std::string("\0\xff", 2),
        base::path_from("a/\xc3\xa9.yaml"),
        std::optional<int>(),
        Value::record({{"whole", 2.0}, {"none", {}}, {"list", Value::list({1, "b", true, Value::record()})}}),
        {1, 65535},
        {true, false},
        {{"fish", {3, {4, 5}}}},
        "text",
        sentences::worker_failed("x", base::Grouped{1204}, sentences::quoted("why")).about("a.b").at({"f", 2, 3})};
    EXPECT_EQ(host::member_count<Everything>(), 14U);
    EXPECT_TRUE(host::decode<Everything>(host::encode(sent)) == sent);
    EXPECT_TRUE(host::decode<Everything>(host::encode(Everything())) == Everything());
}

TEST(Messages, AMissingOrMistypedMemberIsAnError) {
    struct OnlyX {
        int x = 0;
    };
    struct TextY {
        int x = 0;
        std::string y{};
    };
    struct HugeY {
        int x = 0;
        std::int64_t y = 0;
    };
    const std::string point = host::encode(Point{1, 2});
    EXPECT_EQ(host::decode<Point>(point), (Point{1, 2}));
    for (const std::string& wrong : {host::encode(Empty()), host::encode(OnlyX{1}), host::encode(TextY{1, "2"}),
                                     host::encode(HugeY{1, INT64_MAX}), host::encode(World()), point + '\0'}) {
        EXPECT_THROW(host::decode<Point>(wrong), base::Failed);
    }
    for (std::size_t size = 0; size < point.size(); ++size) {
        EXPECT_THROW(host::decode<Point>(point.substr(0, size)), base::Failed);
    }
    using Two = std::variant<Empty, Point>;
    EXPECT_THROW(host::decode<Two>(host::encode(std::variant<Empty, Point, int>(1))), base::Failed);
    EXPECT_THROW(host::expect<Point>(Two()), base::Failed);
}

TEST(Descriptions, ReachAFrontEndUnchanged) {
    for (const char* id : {"selection", "mammals", "species"}) {
        const host::Plugin& plugin = test::built_plugin(id);
        EXPECT_TRUE(test::same(host::decode<About>(host::encode(plugin.about())), plugin.about()));
        const Layout layout = test::start_preset(plugin, plugin.about().presets.front().name).layout();
        Layout arrived = host::decode<Layout>(host::encode(layout));
        EXPECT_TRUE(test::same(arrived, layout));
        arrived.metrics.back().help += '.';
        EXPECT_FALSE(test::same(arrived, layout));
    }
}

}  // namespace
}  // namespace biotope
