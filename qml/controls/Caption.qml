import QtQuick

BodyText {
    color: Theme.muted
    font.pixelSize: Theme.smallSize
}
