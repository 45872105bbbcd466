import QtQuick
import Biotope

PlotView {
    id: card

    required property LiveChart chart
    required property Session session

    signal removeAsked

    objectName: "chart:" + plot.title
    figure: chart.figure
    tools: [
        PlotTools {
            view: card
            session: card.session
        },
        IconButton {
            objectName: "chartOptions"
            iconName: "more"
            tip: qsTr("Chart options")
            onClicked: options.open()

            PopupMenu {
                id: options
                x: parent.width - width
                y: parent.height
                width: 200

                MenuEntry {
                    objectName: "logScale"
                    text: qsTr("Log scale")
                    checked: card.chart.logScale
                    onTriggered: card.chart.logScale = !checked
                }
                MenuEntry {
                    objectName: "asRates"
                    text: qsTr("Totals as rates")
                    enabled: card.chart.hasTotals
                    checked: card.chart.asRates
                    onTriggered: card.chart.asRates = !checked
                }
                MenuEntry {
                    objectName: "recentOnly"
                    text: qsTr("Recent history only")
                    enabled: !card.chart.histogram
                    checked: card.chart.recent
                    onTriggered: card.chart.recent = !checked
                }
                MenuRule {}
                MenuEntry {
                    objectName: "removeChart"
                    text: qsTr("Remove")
                    iconName: "trash"
                    onTriggered: card.removeAsked()
                }
            }
        }
    ]
}
