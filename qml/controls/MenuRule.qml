import QtQuick
import QtQuick.Templates as T

T.MenuSeparator {
    implicitHeight: 9
    verticalPadding: 4
    contentItem: Rectangle { color: Theme.outline }
}
