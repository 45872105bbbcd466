import QtQuick
import Biotope

// The run's keys. Those without a modifier arrive only if the control that has the focus has no use for them.
Item {
    id: root

    required property Workbench bench
    required property FileDialogs dialogs
    readonly property Transport transport: bench.transport
    readonly property bool focusIsHidden: Window.activeFocusItem !== null && !Window.activeFocusItem.visible

    signal helpAsked

    // Qt leaves the focus with an editor that is hidden, and newer versions with the window itself after a popup that
    // opened behind a file dialog.
    function takeIdleFocus() {
        let idle = focusIsHidden
        for (let above = parent; above; above = above.parent)
            idle = idle || above === Window.activeFocusItem
        if (visible && idle)
            forceActiveFocus()
    }

    onVisibleChanged: if (visible) forceActiveFocus()
    onFocusIsHiddenChanged: Qt.callLater(takeIdleFocus) // qmllint disable type
    Window.onActiveFocusItemChanged: Qt.callLater(takeIdleFocus) // qmllint disable type

    Keys.onPressed: event => {
        const typing = Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit
        if (typing && event.key === Qt.Key_Escape)
            forceActiveFocus()
        if (typing || event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return
        const shifted = event.modifiers & Qt.ShiftModifier
        switch (event.key) {
        case Qt.Key_Space: transport.toggle(); break
        case Qt.Key_Right: shifted ? bench.tools.nudge(1, 0) : transport.step(); break
        case Qt.Key_Left: shifted ? bench.tools.nudge(-1, 0) : transport.stepBack(); break
        case Qt.Key_Up: if (shifted) bench.tools.nudge(0, -1); break
        case Qt.Key_Down: if (shifted) bench.tools.nudge(0, 1); break
        case Qt.Key_Return: if (shifted) bench.tools.use(); break
        case Qt.Key_R: transport.seek(0); break
        case Qt.Key_Plus:
        case Qt.Key_Equal: transport.speed += 1 / 16; break
        case Qt.Key_Minus: transport.speed -= 1 / 16; break
        case Qt.Key_F: bench.scene.fit(); break
        case Qt.Key_PageUp: bench.scene.zoom(1.5); break
        case Qt.Key_PageDown: bench.scene.zoom(1 / 1.5); break
        case Qt.Key_P: bench.tools.tool = Tools.Pan; break
        case Qt.Key_Escape:
        case Qt.Key_I: bench.tools.tool = Tools.Inspect; break
        case Qt.Key_M: bench.tools.tool = Tools.Select; break
        case Qt.Key_Backspace:
        case Qt.Key_Delete: bench.tools.selection.clear(); break
        case Qt.Key_B: bench.tools.tool = Tools.Brush; break
        case Qt.Key_E: bench.tools.tool = Tools.Erase; break
        case Qt.Key_S: bench.tools.tool = Tools.Stamp; break
        case Qt.Key_T: bench.tools.stamp.turn(); break
        case Qt.Key_H: bench.tools.stamp.mirror(); break
        case Qt.Key_V: bench.tools.stamp.flipUpsideDown(); break
        case Qt.Key_Question: helpAsked(); break
        default: return
        }
        event.accepted = true
    }

    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Save"); onActivated: root.dialogs.saveRun() }
    Shortcut { enabled: root.visible; sequence: "Ctrl+Alt+S"; onActivated: root.dialogs.saveConfig() }
    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Undo"); onActivated: root.transport.undo() }
    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Redo"); onActivated: root.transport.redo() }
    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Copy"); onActivated: root.bench.tools.copy() }
    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Cut"); onActivated: root.bench.tools.selection.cut() }
    Shortcut {
        enabled: root.visible
        sequences: root.bench.shortcuts("SelectAll")
        onActivated: {
            root.bench.tools.tool = Tools.Select
            root.bench.tools.selection.selectAll()
        }
    }
    Shortcut { enabled: root.visible; sequences: root.bench.shortcuts("Paste"); onActivated: root.bench.tools.paste() }
}
