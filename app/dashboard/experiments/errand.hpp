#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <thread>

namespace biotope {

/// One piece of work at a time on a thread of its own, which reports to the GUI thread.
class Errand {
public:
    ~Errand() { abandon(); }

    /// `work` must poll `cancelled`, and throw nothing.
    void start(std::function<void()> work) {
        abandon();
        cancelled_ = false;
        thread_ = std::thread(std::move(work));
    }
    void cancel() { cancelled_ = true; }
    /// Cancels, waits, and drops what was posted.
    void abandon() {
        cancel();
        if (thread_.joinable()) thread_.join();
        receiver_ = std::make_unique<QObject>();
    }

    // For the work.
    bool cancelled() const { return cancelled_; }
    void post(std::function<void()> call) const {
        QMetaObject::invokeMethod(receiver_.get(), std::move(call), Qt::QueuedConnection);
    }

private:
    std::unique_ptr<QObject> receiver_;
    std::atomic<bool> cancelled_ = false;
    std::thread thread_;
};

}  // namespace biotope
