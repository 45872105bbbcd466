pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Biotope

// The experiments that come with Biotope.
Item {
    id: root

    required property Experiments experiments

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(root.width - 64, 640)
        spacing: Theme.margin

        Heading {
            text: qsTr("One run is an anecdote")
            font.pixelSize: Theme.titleSize
        }
        BodyText {
            Layout.fillWidth: true
            Layout.bottomMargin: Theme.gap
            text: qsTr("An experiment repeats a world over many seeds and settings, and gives the answer with its uncertainty. Build one on the left, or try one of these.")
            color: Theme.muted
            wrapMode: Text.Wrap
        }
        Repeater {
            model: root.experiments.examples

            ExampleCard {
                Layout.fillWidth: true
                experiments: root.experiments
            }
        }
    }
}
