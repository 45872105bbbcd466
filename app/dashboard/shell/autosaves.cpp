#include "app/dashboard/shell/autosaves.hpp"

#include <QUuid>

namespace biotope {
namespace {

QString run_in(const QDir& folder) { return folder.filePath("run.biotope"); }

/// Nothing if a living process holds it. The lock is beside the folder, so it can be taken before that is made.
std::unique_ptr<QLockFile> lock(const QDir& folder) {
    auto held = std::make_unique<QLockFile>(folder.path() + ".lock");
    held->setStaleLockTime(0);
    return held->tryLock(0) ? std::move(held) : nullptr;
}

}  // namespace

Autosaves::Autosaves(const QString& root)
    : root_(root), own_(root_.filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    root_.mkpath(".");
    find_orphan();
    own_lock_ = lock(own_);
    own_.mkpath(".");
}

Autosaves::~Autosaves() { own_.removeRecursively(); }

QString Autosaves::file() const { return run_in(own_); }

QString Autosaves::orphan() const { return orphan_lock_ ? run_in(orphan_) : QString(); }

void Autosaves::adopt_orphan() {
    if (!orphan_lock_) return;
    QFile::rename(orphan(), file());
    discard_orphan();
}

void Autosaves::discard_orphan() {
    if (!orphan_lock_) return;
    orphan_.removeRecursively();
    orphan_lock_.reset();
}

void Autosaves::find_orphan() {
    for (const QFileInfo& entry : root_.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir folder(entry.filePath());
        auto held = lock(folder);
        if (!held) continue;
        if (!QFileInfo::exists(run_in(folder))) {
            folder.removeRecursively();
        } else if (!orphan_lock_) {
            orphan_ = folder;
            orphan_lock_ = std::move(held);
        }
    }
}

}  // namespace biotope
