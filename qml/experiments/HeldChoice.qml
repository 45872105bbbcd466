import QtQuick
import Biotope

// The level of a factor that is not plotted.
LabelledChoice {
    id: root

    required property ResultsBrowser results
    required property int index
    readonly property var hold: results.holds[index] ?? {levels: [], level: 0, plotted: true}

    name: "held" + index
    visible: !hold.plotted
    label: qsTr("with %1 =").arg(results.factors[index] ?? "")
    options: hold.levels
    chosen: hold.level
    onPicked: level => root.results.hold(root.index, level)
}
