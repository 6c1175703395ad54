// `needsWhat` names a call for hardware that came with the same versions of the boards.

//% block="Data logger" color="#2c7365" icon="\uf0ce"
//% groups='["Write", "Start afresh", "Settings", "Read back"]'
declare namespace datalogger {
    /** How thoroughly a log is deleted. */
    enum DeleteType {
        //% block="quickly"
        Fast,
        //% block="for good"
        Full,
    }

    /** One cell of a row in the log. */
    class ColumnValue {
        /** What the cell holds, as text. */
        value: string
    }

    /**
     * Adds a row to the log, with a value for each column that you name. You see it under “Data”.
     * @example
     * loops.everyInterval(1000, function () {
     *     datalogger.log(datalogger.createCV("light", input.lightLevel()))
     * })
     */
    //% blockId=dataloggerlog group="Write" weight=100 inlineInputMode=variable inlineInputModeLimit=1
    //% block="log data $data1||$data2 $data3 $data4 $data5 $data6 $data7 $data8 $data9 $data10"
    //% data1.shadow=dataloggercreatecolumnvalue data2.shadow=dataloggercreatecolumnvalue
    //% data3.shadow=dataloggercreatecolumnvalue data4.shadow=dataloggercreatecolumnvalue
    //% data5.shadow=dataloggercreatecolumnvalue data6.shadow=dataloggercreatecolumnvalue
    //% data7.shadow=dataloggercreatecolumnvalue data8.shadow=dataloggercreatecolumnvalue
    //% data9.shadow=dataloggercreatecolumnvalue data10.shadow=dataloggercreatecolumnvalue
    //% needsWhat=input.onSound
    function log()

    /**
     * A value, with the name of the column that it goes into. A new name makes a new column.
     * @example
     * input.onButtonPressed(Button.A, function () {
     *     datalogger.log(datalogger.createCV("heat", input.temperature()), datalogger.createCV("light", input.lightLevel()))
     * })
     */
    //% blockId=dataloggercreatecolumnvalue block="column $column value $value" group="Write" weight=90
    //% column.shadow=datalogger_columnfield column.defl=A value.shadow=math_number
    function createCV()

    /** The name of a column of the log. */
    //% blockId=datalogger_columnfield block="$column" blockHidden=true shim=TD_ID
    //% column.fieldEditor=autocomplete column.fieldOptions.decompileLiterals=true
    //% column.fieldOptions.key=dataloggercolumn
    function _columnField()

    /** Adds a row to the log, from a list of columns with their values. */
    //% blockId=dataloggerlogdata block="log the list $data" group="Write" blockHidden=true
    //% needsWhat=input.onSound
    function logData()

    /**
     * Makes the log's columns in this order, before they have any values.
     * @example
     * datalogger.setColumnTitles("A", "B")
     * input.onButtonPressed(Button.B, function () {
     *     datalogger.log(datalogger.createCV("B", 1))
     * })
     */
    //% blockId=dataloggersetcolumntitles group="Write" weight=80 inlineInputMode=variable inlineInputModeLimit=1
    //% block="make columns $col1||$col2 $col3 $col4 $col5 $col6 $col7 $col8 $col9 $col10"
    //% col1.defl=A col2.defl=B col3.defl=C
    //% col1.shadow=datalogger_columnfield col2.shadow=datalogger_columnfield
    //% col3.shadow=datalogger_columnfield col4.shadow=datalogger_columnfield
    //% col5.shadow=datalogger_columnfield col6.shadow=datalogger_columnfield
    //% col7.shadow=datalogger_columnfield col8.shadow=datalogger_columnfield
    //% col9.shadow=datalogger_columnfield col10.shadow=datalogger_columnfield
    //% needsWhat=input.onSound
    function setColumnTitles()

    /** Makes the log's columns from a list of their names. */
    //% blockId=dataloggersetcolumns block="make columns from the list $cols" group="Write" blockHidden=true
    //% needsWhat=input.onSound
    function setColumns()

    /**
     * Empties the log, columns and all. Until you do, it keeps its rows, even when the board is switched off.
     * @example
     * loops.everyInterval(500, function () {
     *     datalogger.log(datalogger.createCV("dice", randint(1, 6)))
     * })
     * input.onButtonPressed(Button.A, function () {
     *     datalogger.deleteLog()
     * })
     */
    //% blockId=dataloggerdeletelog block="delete the log||$deleteType" group="Start afresh" weight=70
    //% needsWhat=input.onSound
    function deleteLog()

    /**
     * Runs when the log has no room for another row. Without it, the board shows a face and 928.
     * @example
     * datalogger.onLogFull(function () {
     *     basic.showIcon(IconNames.No)
     * })
     * for (let index = 0; index <= 19999; index++) {
     *     datalogger.log(datalogger.createCV("count", index))
     * }
     */
    //% blockId="on log full" block="when the log is full" group="Start afresh" weight=60
    //% replacesHandlerOf=datalogger.onLogFull
    //% needsWhat=input.onSound
    function onLogFull()

    /**
     * Sets what the log's first column counts the time in. At first that is seconds.
     * @example
     * datalogger.includeTimestamp(FlashLogTimeStampFormat.Milliseconds)
     * input.onButtonPressed(Button.A, function () {
     *     datalogger.log(datalogger.createCV("button", "A"))
     * })
     */
    //% blockId=dataloggertoggleincludetimestamp block="time in the log: $format" group="Settings" weight=50
    //% format.defl=FlashLogTimeStampFormat.Milliseconds
    //% needsWhat=input.onSound
    function includeTimestamp()

    /**
     * Sets whether each new row of the log also goes out on the serial line.
     * @example
     * datalogger.mirrorToSerial(true)
     * loops.everyInterval(1000, function () {
     *     datalogger.log(datalogger.createCV("heat", input.temperature()))
     * })
     */
    //% blockId=dataloggertogglemirrortoserial block="copy the log to serial $on" group="Settings" weight=40
    //% on.shadow=toggleOnOff on.defl=true
    //% needsWhat=input.onSound
    function mirrorToSerial()

    /**
     * How many lines the log has. A line with the columns' names counts too.
     * @example
     * input.onButtonPressed(Button.A, function () {
     *     datalogger.log(datalogger.createCV("light", input.lightLevel()))
     *     basic.showNumber(datalogger.getNumberOfRows())
     * })
     */
    //% block="number of lines in the log||from line $fromRowIndex" group="Read back" weight=30 advanced=true
    //% needsWhat=input.onSound
    function getNumberOfRows()

    /**
     * Some lines of the log as a text, with commas between the values. Line 0 has the columns' names.
     * @example
     * datalogger.log(datalogger.createCV("heat", input.temperature()))
     * console.log(datalogger.getRows(0, 2))
     */
    //% block="$nRows lines of the log from line $fromRowIndex" nRows.defl=1 group="Read back" weight=20 advanced=true
    //% needsWhat=input.onSound
    function getRows()
}
