import QtQuick
import Biotope

// Leads back to text that an earlier window left unsaved.
Banner {
    id: banner

    required property CodeTab code

    objectName: "draftBanner"
    visible: code.leftDraft !== ""
    iconName: "edit"
    text: qsTr("What you last typed in %1 was not saved, and has been kept.").arg(code.leftDraft.split(/[\\/]/).pop())

    PushButton {
        objectName: "resumeDraft"
        primary: true
        text: qsTr("Go on editing")
        onClicked: banner.code.edit(banner.code.leftDraft)
    }
    PushButton {
        objectName: "discardDraft"
        text: qsTr("Discard it")
        onClicked: banner.code.discardLeftDraft()
    }
}
