import { findProgram } from './find-program.mjs'

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]

/** `FIREFOX_PATH`, else a Firefox on this machine. */
export function findFirefox() {
  return process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox'], USUAL_PLACES)
}

/** Puppeteer already turns off updates, studies, health reports and safe browsing. */
const NO_BACKGROUND_NETWORKING = {
  // With no names and no proxy, a service that this list misses cannot find its server either.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.server': '',
  'toolkit.telemetry.unified': false,
}

/** Puppeteer's options for a Firefox that talks only to this machine, and writes only in the folder `home`. */
export function firefoxOptions(home, preferences) {
  return {
    browser: 'firefox',
    executablePath: findFirefox(),
    // A released Firefox ignores `services.settings.server` without the last of these.
    env: { ...process.env, HOME: home, MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: { ...NO_BACKGROUND_NETWORKING, ...preferences },
  }
}
