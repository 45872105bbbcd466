import QtQuick
import Biotope

// What the models need to tell or ask the user.
Item {
    id: root

    required property Workbench bench
    required property FileDialogs dialogs
    readonly property Session session: bench.session

    Connections {
        target: root.session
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
        function onSaved(draft) {
            if (!unsaved.visible)
                return
            if (!root.session.unsaved || !draft && root.session.branchCount === 1)
                unsaved.goOn()
            else if (!draft)
                root.session.activeBranch = 1 - root.session.activeBranch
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
            root.session.discard()
        }

        title: qsTr("Save this run first?")
        message: (root.session.draftUnsaved ? qsTr("Edits to “%1” wait for a restart. A config keeps them.")
                  : root.session.branchCount === 1 ? qsTr("“%1” has not been saved as it is now.")
                  : root.session.activeBranch === 0 ? qsTr("“%1” has two branches, which are saved one at a time. The next is A.")
                  : qsTr("“%1” has two branches, which are saved one at a time. The next is B.")).arg(root.session.title)
        buttons: [
            PushButton {
                objectName: "keepWork"
                text: qsTr("Cancel")
                onClicked: unsaved.close()
            },
            PushButton {
                objectName: "discardWork"
                text: qsTr("Discard")
                onClicked: unsaved.goOn()
            },
            PushButton {
                objectName: "saveWork"
                focus: true
                primary: true
                text: root.session.draftUnsaved ? qsTr("Save config…") : qsTr("Save run…")
                onClicked: root.session.draftUnsaved ? root.dialogs.saveConfig() : root.dialogs.saveRun()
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
