import QtQuick

Rectangle {
    color: Theme.raised
    radius: Theme.radius + 2
    border.color: Theme.outline
}
