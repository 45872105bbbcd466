import QtQuick

// One of app/dashboard/icons, in any colour.
Image {
    property string name
    property color color: Theme.muted
    property int size: 16

    source: name ? "image://icon/" + name + "/" + color.toString().slice(-6) : ""
    sourceSize.width: size
    sourceSize.height: size
    fillMode: Image.PreserveAspectFit
}
