import QtQuick
import QtQuick.Templates as T

T.Button {
    id: card

    required property var modelData
    property url thumbnail

    objectName: "preset:" + modelData.source
    implicitHeight: picture.height + 50 + 17 * description.maximumLineCount
    text: modelData.title
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: modelData.description
    Keys.onReturnPressed: clicked()

    background: Card {
        color: card.hovered ? Theme.raised : Theme.panel
        border.color: card.hovered ? Theme.accent : Theme.line

        FocusRing { visible: card.visualFocus }
    }

    Rectangle {
        id: picture
        x: 7
        y: 7
        width: card.width - 14
        height: Math.round(width * 0.52)
        color: Theme.ground

        Image {
            objectName: "thumbnail:" + card.modelData.source
            anchors.fill: parent
            source: card.thumbnail
            sourceSize.width: Math.ceil(card.width / 16) * 16 * Screen.devicePixelRatio
            fillMode: Image.PreserveAspectCrop
        }
        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: Theme.hover
        }
        Rectangle {
            anchors.centerIn: parent
            width: 40
            height: 40
            radius: 20
            visible: card.hovered
            color: Theme.accent

            Icon {
                anchors.centerIn: parent
                name: "play"
                size: 20
                color: Theme.accentText
            }
        }
    }
    Heading {
        id: title
        x: 12
        y: picture.height + 17
        width: card.width - 24
        text: card.text
    }
    Caption {
        id: description
        x: 12
        y: title.y + 21
        width: card.width - 24
        text: card.modelData.description
        font.pixelSize: 12
        wrapMode: Text.Wrap
        maximumLineCount: card.width < 290 ? 4 : 3
        lineHeight: 1.15
    }
    Tip {
        visible: card.hovered && description.truncated
        text: description.text
    }
}
