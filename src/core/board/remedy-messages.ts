import { catalogue } from '../text/catalogue';
import { situationOf, type Situation } from './state-messages';
import type { Condition } from './status';

type Remedy = Situation | 'denied-group';

export const remedyOf = (condition: Condition): Remedy =>
  condition.state === 'denied' && condition.group ? 'denied-group' : situationOf(condition);

export const remedies = catalogue<Remedy>({
  streaming: {
    es: 'Sujétala con las luces hacia arriba y el cable hacia la pantalla, y pulsa el botón A.',
    en: 'Hold it with the lights up and the cable towards the screen, and press button A.',
  },
  flashing: {
    es: 'No desconectes el cable. Suele tardar menos de medio minuto.',
    en: 'Do not unplug the cable. It usually takes under half a minute.',
  },
  maintenance: {
    es: 'Desconéctala y vuelve a conectarla sin tocar el botón de reinicio, que está detrás. No copies nada en la unidad MAINTENANCE.',
    en: 'Unplug it and plug it in again without touching the reset button on its back. Copy nothing to the MAINTENANCE drive.',
  },
  garbled: {
    es: 'Casi siempre es una pestaña de MakeCode que también lee la placa: ciérrala. Si no hay ninguna, cambia el cable o carga de nuevo el programa.',
    en: 'It is nearly always a MakeCode tab that reads the board too: close it. If there is none, change the cable or load the program again.',
  },
  faulty: {
    es: 'Marca cero en los tres ejes, o un eje se ha quedado en el tope, y así no guía al lince. Desconéctala y vuelve a conectarla; si sigue igual, prueba con otra placa.',
    en: 'It reads zero on all three axes, or one axis is stuck at its limit, so it does not steer. Unplug it and plug it in again; if nothing changes, try another board.',
  },
  foreign: {
    es: 'Envía datos, pero no son los del mando. Carga el programa del mando.',
    en: 'It sends data, but not the controller’s. Load the controller’s program.',
  },
  silent: {
    es: 'Lo normal es que tenga el programa de otra clase. Carga el programa del mando.',
    en: 'It probably holds another lesson’s program. Load the controller’s program.',
  },
  busy: {
    es: 'Cierra Mu, Thonny, Arduino, el monitor serie u otra ventana de La Cámara. Si acabas de conectarla en Linux, espera 20 segundos: el sistema comprueba si es un módem. Se conectará sola.',
    en: 'Close Mu, Thonny, Arduino, the serial monitor or another window of La Cámara. If you have just plugged it in on Linux, wait 20 seconds: the system is checking whether it is a modem. It will connect by itself.',
  },
  'denied-group': {
    es: 'El puerto es del grupo «{group}». La coordinación TIC tiene que instalar nuestra regla udev o añadir este usuario a ese grupo, una sola vez. La revisión del equipo prepara una hoja con las órdenes.',
    en: 'The port belongs to the group “{group}”. The ICT coordinator must install our udev rule or add this user to that group, just once. The station check makes a sheet with the commands.',
  },
  denied: {
    es: 'La coordinación TIC tiene que dar acceso al puerto, una sola vez. La revisión del equipo prepara una hoja con lo que hace falta.',
    en: 'The ICT coordinator must grant access to the port, just once. The station check makes a sheet with what is needed.',
  },
  absent: {
    es: 'Conéctala con el cable USB. Si se enciende y aquí no aparece, puede que el cable solo lleve corriente: prueba con otro.',
    en: 'Plug it in with the USB cable. If it lights up and does not show here, the cable may carry power only: try another.',
  },
  connecting: { es: 'Es solo un momento.', en: 'It only takes a moment.' },
  missing: {
    es: 'Es el puerto indicado con --serial, y se usará en cuanto aparezca. Conecta la placa, revisa el nombre o arranca sin --serial para que se busque sola.',
    en: 'It is the port given with --serial, and will be used as soon as it appears. Plug the board in, check the name, or start without --serial to have the board found.',
  },
  'not-serial': {
    es: '--serial necesita un puerto, como /dev/ttyACM0 o COM3, y no la unidad MICROBIT ni un archivo. Sin --serial, la placa se busca sola.',
    en: '--serial needs a port, such as /dev/ttyACM0 or COM3, and not the MICROBIT drive or a file. Without --serial, the board is found by itself.',
  },
  'open-failed': {
    es: 'Desconecta la placa y prueba en otro conector USB o con otro cable. Se sigue intentando.',
    en: 'Unplug the board and try another USB socket or another cable. The station keeps trying.',
  },
  'no-driver': {
    es: 'Puede que el antivirus haya retirado un archivo o que la copia esté incompleta. Instala o descomprime el programa de nuevo. Mientras tanto, la placa simulada sirve para todas las actividades.',
    en: 'The antivirus may have removed a file, or the copy may be incomplete. Install or unpack the program again. Meanwhile the simulated board serves for every activity.',
  },
  'drive-only': {
    es: 'El cable está bien. Desconecta la placa y vuelve a conectarla; si sigue igual, el sistema bloquea los puertos serie USB: avisa a la coordinación TIC.',
    en: 'The cable is fine. Unplug the board and plug it in again; if nothing changes, the system blocks USB serial ports: tell the ICT coordinator.',
  },
});
