import QtQuick
import Biotope

// What the models need to tell or ask the user.
Item {
    id: root

    required property Workbench bench
    required property FileDialogs dialogs

    Connections {
        target: root.bench.session
        function onComplaint(text) {
            complaint.message = text
            complaint.open()
        }
        function onDiscardAsked() { unsaved.open() }
    }
    Connections {
        target: root.bench.files
        function onInstallAsked(library) {
            install.library = library
            install.open()
        }
        function onRunSaved() {
            if (unsaved.visible)
                unsaved.goOn()
        }
    }

    Sheet {
        id: complaint
        objectName: "complaint"
        implicitWidth: 520
        title: qsTr("That did not work")
        buttons: PushButton {
            objectName: "dismiss"
            focus: true
            primary: true
            text: qsTr("OK")
            onClicked: complaint.close()
        }
    }
    Sheet {
        id: unsaved

        function goOn() {
            close()
            root.bench.session.discard()
        }

        title: qsTr("Save this run first?")
        message: qsTr("Your changes to “%1” have not been saved.").arg(root.bench.session.title)
        buttons: [
            PushButton {
                objectName: "keepWork"
                text: qsTr("Cancel")
                onClicked: unsaved.close()
            },
            PushButton {
                objectName: "discardWork"
                text: qsTr("Discard changes")
                onClicked: unsaved.goOn()
            },
            PushButton {
                objectName: "saveWork"
                focus: true
                primary: true
                text: qsTr("Save run…")
                onClicked: root.dialogs.saveRun()
            }
        ]
    }
    Sheet {
        id: install

        property string library

        implicitWidth: 520
        title: qsTr("Install this plugin?")
        message: qsTr("%1\n\nA plugin is a program. It runs with your rights, and can read and change your files. Install it only if you trust whoever made it. It replaces any file of the same name in your plugins folder.").arg(library)
        buttons: [
            PushButton {
                objectName: "cancelInstall"
                focus: true
                text: qsTr("Cancel")
                onClicked: install.close()
            },
            PushButton {
                objectName: "install"
                primary: true
                text: qsTr("Install")
                onClicked: {
                    install.close()
                    root.bench.files.install(install.library)
                }
            }
        ]
    }
}
