#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace biotope {

/// Each dashboard autosaves into a locked folder of its own, which it removes when it closes. So a folder that is there
/// and not locked was left by one that died.
class Autosaves {
public:
    explicit Autosaves(const QString& root);
    Autosaves(const Autosaves&) = delete;
    Autosaves& operator=(const Autosaves&) = delete;
    ~Autosaves();

    QString file() const;
    /// The newest autosave that was left behind, or empty.
    QString orphan() const;
    /// Makes the orphan this dashboard's own autosave.
    void adopt_orphan();
    void discard_orphan();

private:
    void find_orphan();

    QDir root_;
    QDir own_;
    std::unique_ptr<QLockFile> own_lock_;
    QDir orphan_;
    std::unique_ptr<QLockFile> orphan_lock_;
};

}  // namespace biotope
