import QtQuick

// A kind's colour and shape: 0 square, 1 disc, 2 diamond.
Rectangle {
    property int shape: 0

    implicitWidth: 10
    implicitHeight: 10
    radius: shape === 1 ? width / 2 : 2
    rotation: shape === 2 ? 45 : 0
    scale: shape === 2 ? 0.85 : 1
    antialiasing: true
}
