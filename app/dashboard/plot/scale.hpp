#pragma once

#include <vector>

#include <QStringList>

namespace biotope {

/// An axis with round ticks.
class Scale {
public:
    struct Tick {
        double share;
        QString label;
    };

    Scale() = default;
    /// Just that range. `whole` keeps the ticks on whole numbers.
    static Scale tight(double low, double high, int most_ticks, bool whole);
    /// Widened to end on ticks.
    static Scale rounded(double low, double high, int most_ticks, bool whole);
    /// Widened to powers of ten. `low` is above 0.
    static Scale logarithmic(double low, double high, int most_ticks);
    /// With the names at 0, 1, 2 and so on.
    static Scale named(const QStringList& names, int most_ticks);

    /// From 0 at the low end to 1 at the high end. What lies beyond an end is put on it.
    double share_of(double value) const;
    double value_at(double share) const;
    std::vector<Tick> ticks() const;
    bool is_named() const { return !names_.isEmpty(); }
    /// As a reading shows it.
    QString text_of(double value) const;

private:
    double low_ = 0;  // of a logarithmic axis, all three are exponents
    double high_ = 1;
    double step_ = 1;
    bool logarithmic_ = false;
    QStringList names_;
};

/// As "7,412" or "0.3125".
QString reading_text(double value);

}  // namespace biotope
