import QtQuick
import QtQuick.Layouts
import Biotope

// What a heat map's colours stand for.
RowLayout {
    id: legend

    // A Plot's `heat`.
    required property var heat
    readonly property var colours: heat.colours ?? Array(5).fill("transparent")

    visible: heat.colours !== undefined
    spacing: Theme.gap

    Caption {
        text: legend.heat.label ?? ""
        color: Theme.text
    }
    Caption { text: legend.heat.low ?? "" }
    Rectangle {
        implicitWidth: 140
        implicitHeight: 8
        radius: 2
        gradient: Gradient {
            orientation: Gradient.Horizontal
            GradientStop { position: 0; color: legend.colours[0] }
            GradientStop { position: 0.25; color: legend.colours[1] }
            GradientStop { position: 0.5; color: legend.colours[2] }
            GradientStop { position: 0.75; color: legend.colours[3] }
            GradientStop { position: 1; color: legend.colours[4] }
        }
    }
    Caption { text: legend.heat.high ?? "" }
}
