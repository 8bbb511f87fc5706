// The tilt controller. Fifty times a second it sends one line over USB,
//   T,<sequence>,<pitch>,<roll>,<x>,<y>,<z>,<buttons>*<sum>
// and shows a bubble level on the LEDs.

const PERIOD_MS = 20;
const TENTHS_PER_LED = 70;

// Tenths of a degree. input.rotation() gives whole degrees, which would hide the sensor's noise.
function angle(opposite: number, adjacent: number) {
  return Math.round((Math.atan2(opposite, adjacent) * 1800) / Math.PI);
}

function heldButtons() {
  return (input.buttonIsPressed(Button.A) ? 1 : 0) + (input.buttonIsPressed(Button.B) ? 2 : 0);
}

// A number that has lost a digit is still a number: the sum gives it away.
function send(line: string) {
  let sum = 0;
  for (let i = 0; i < line.length; i++) sum += line.charCodeAt(i);
  serial.writeString(`${line}*${sum % 256}\r\n`);
}

// A bubble floats to the high side. This one reaches the edge at 14 degrees.
function bubble(tenths: number) {
  return 2 - Math.constrain(Math.idiv(tenths, TENTHS_PER_LED), -2, 2);
}

function report(sequence: number) {
  const x = input.acceleration(Dimension.X);
  const y = input.acceleration(Dimension.Y);
  const z = input.acceleration(Dimension.Z);
  const pitch = angle(y, Math.sqrt(x * x + z * z));
  const roll = angle(x, -z);
  send(`T,${sequence},${pitch},${roll},${x},${y},${z},${heldButtons()}`);
  basic.clearScreen();
  led.plot(bubble(roll), bubble(pitch));
}

// Room for a whole line.
serial.setTxBufferSize(64);

// The sensor reads 0, 0, 0 until its first sample, and that looks like a broken board.
input.acceleration(Dimension.X);
basic.pause(100);

// Pausing until a deadline keeps the rate, however long a report takes. basic.forever() would not.
let deadline = control.millis();
for (let sequence = 0; ; sequence = (sequence + 1) % 1000) {
  report(sequence);
  deadline = Math.max(deadline + PERIOD_MS, control.millis() + 1);
  basic.pause(deadline - control.millis());
}
