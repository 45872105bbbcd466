import QtQuick
import QtQuick.Layouts

// Takes up a row's spare width.
Item {
    Layout.fillWidth: true
}
