#pragma once

#include <filesystem>
#include <memory>
#include <vector>

class QQmlApplicationEngine;
class QQuickWindow;

namespace biotope {

class Workbench;

/// The application's name, font, icon and settings file. It needs a QApplication, and comes before any Dashboard.
void prepare_application();

/// The window, and all that is behind it.
class Dashboard {
public:
    /// Throws std::runtime_error if the views cannot be loaded.
    explicit Dashboard(std::vector<std::filesystem::path> plugin_folders);
    ~Dashboard();

    Workbench& bench() const { return *bench_; }
    QQuickWindow& window() const;

private:
    std::unique_ptr<Workbench> bench_;
    std::unique_ptr<QQmlApplicationEngine> engine_;
};

}  // namespace biotope
