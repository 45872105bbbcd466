import QtQuick
import QtQuick.Layouts
import Biotope

Item {
    id: panel

    required property Session session

    FamilyTree {
        id: familyTree
        objectName: "familyTree"
        session: panel.session
        ground: Theme.panel
    }
    BodyText {
        objectName: "noLineage"
        anchors.fill: parent
        anchors.margins: 28
        visible: !familyTree.available
        text: qsTr("This rule set keeps no lineage. In one whose genomes are inherited, this tab shows which descend from which.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    ColumnLayout {
        anchors.fill: parent
        visible: familyTree.available
        spacing: 0

        PlotView {
            id: view
            objectName: "muller"
            Layout.margins: Theme.margin
            Layout.topMargin: 6
            Layout.bottomMargin: Theme.gap
            Layout.fillHeight: false
            Layout.preferredHeight: Math.round(Math.min(panel.height * 0.46, panel.width))
            figure: familyTree.figure
            placeholder: qsTr("Play the run to see its genotypes rise and fall.")
            onTapped: trace => familyTree.pick(trace)
            tools: PlotTools {
                view: view
                session: panel.session
            }
        }
        Divider {}
        BodyText {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.margins: Theme.margin
            visible: familyTree.picked === ""
            text: qsTr("Each band is a genotype, and grows out of its ancestor's. Rare ones count as their ancestor.\n\nClick a band to highlight its bearers in the world and list the mutations that led to it.")
            color: Theme.muted
            verticalAlignment: Text.AlignTop
            wrapMode: Text.Wrap
        }
        PickedGenotype {
            visible: familyTree.picked !== ""
            tree: familyTree
        }
    }
}
