import QtQuick
import QtQuick.Layouts

// Why the input above it was refused. It takes no room without `text`.
Caption {
    Layout.fillWidth: true
    visible: text !== ""
    color: Theme.danger
    font.pixelSize: 12
    wrapMode: Text.Wrap
    Accessible.role: Accessible.AlertMessage
}
