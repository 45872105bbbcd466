import QtQuick
import Biotope

// Every way to pick a file for the window.
Item {
    id: root

    required property Workbench bench
    readonly property Files files: bench.files
    readonly property string configs: qsTr("Configs (*.yaml *.yml)")
    readonly property string agents: qsTr("Agents (*.yaml *.yml)")
    readonly property string anything: qsTr("All files (*)")

    function open() {
        load(qsTr("Open"), qsTr("Configs, runs and patterns (*.yaml *.yml *.json *.biotope *.rle *.rle.gz *.cells)"), path => files.open(path))
    }
    function loadStamp() { load(qsTr("Stamp a pattern"), qsTr("Patterns (*.rle *.rle.gz *.cells)"), path => bench.tools.loadStamp(path)) }
    function loadAgent() { load(qsTr("Place a saved agent"), agents, path => bench.inspector.offerFile(path)) }

    function saveConfig() { save(qsTr("Save config"), configs, "yaml", path => files.saveConfig(path)) }
    function saveRun() { save(qsTr("Save run"), qsTr("Saved runs (*.biotope)"), "biotope", path => files.saveRun(path)) }
    function saveAgent() { save(qsTr("Save agent"), agents, "agent.yaml", path => bench.inspector.save(path)) }
    function exportMetrics() { save(qsTr("Export metrics"), qsTr("Tables (*.csv)"), "csv", path => files.exportMetrics(path)) }
    function exportPicture() {
        save(qsTr("Export the world"), qsTr("Pictures (*.png)"), "png", path => files.exportPicture(path, Theme.ground))
    }
    function exportGif() {
        save(qsTr("Export an animation"), qsTr("Animations (*.gif)"), "gif", path => files.exportGif(path, Theme.ground))
    }

    function load(title, filter, action) {
        picker.prepare(title, filter, action)
        picker.open()
    }
    function save(title, filter, suffix, action) {
        picker.prepare(title, filter, action)
        picker.save(files.suggestion(suffix))
    }

    FilePicker {
        id: picker

        property var action

        function prepare(heading, filter, then) {
            title = heading
            filters = [filter, root.anything]
            action = then
        }

        onPicked: path => action(path)
    }
    Connections {
        target: root.bench.session
        function onSaveConfigAsked() { root.saveConfig() }
    }
}
