IconButton {
    objectName: "theme"
    iconName: Theme.dark ? "sun" : "moon"
    tip: Theme.dark ? qsTr("Light theme") : qsTr("Dark theme")
    onClicked: Theme.dark = !Theme.dark
}
