/** What the log's first column counts the time in. */
declare enum FlashLogTimeStampFormat {
    //% block="no time"
    None,
}

declare namespace flashlog {
    /** Begins a row of the log. */
    //% shim=flashlog::beginRow
    function beginRow()

    /** Puts a value into one column of the row that has been begun. */
    //% shim=flashlog::logData
    function logData()

    /** Writes the row that has been begun to the log. */
    //% shim=flashlog::endRow
    function endRow()

    /** Writes a text to the log as it is, with no columns. */
    //% shim=flashlog::logString
    function logString()

    /** Empties the log. */
    //% shim=flashlog::clear
    function clear()

    /** Sets what the log's first column counts the time in. */
    //% shim=flashlog::setTimeStamp
    function setTimeStamp()

    /** Sets whether each new row of the log also goes out on the serial line. */
    //% shim=flashlog::setSerialMirroring
    function setSerialMirroring()

    /** How many lines the log has. A line with the columns' names counts too. */
    //% fromRowIndex.defl=0 shim=flashlog::getNumberOfRows
    function getNumberOfRows()

    /** Some lines of the log as a text, with commas between the values. Line 0 has the columns' names. */
    //% shim=flashlog::getRows
    function getRows()
}
