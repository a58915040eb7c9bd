// The stock addresses appear only here, where nothing can dial them: this module has no network code.
import { expect, test } from 'vitest'
import { metadataServices } from '../../src/environment/clouds.js'
import { tempDir } from '../testbed/scope.js'

const STOCK = {
  aws: { metadata_url: 'http://169.254.169.254/latest/meta-data/' },
  gcp: { metadata_url: 'http://metadata.google.internal/computeMetadata/v1/' },
  azure: { metadata_url: 'http://169.254.169.254/metadata/instance/' },
}
const EC2 = { sys_vendor: 'Amazon EC2\n' }
const OWN = 'http://127.0.0.1:9'

test.for([
  ['no cloud in the DMI data', { dmi: { sys_vendor: 'QEMU' } }, []],
  ['an override that names the stock host', { env: { GCE_METADATA_HOST: '169.254.169.254' } }, []],
  ['EC2', { dmi: EC2 }, ['aws http://169.254.169.254']],
  ['GCE', { dmi: { product_name: 'Google Compute Engine\n' } }, ['gcp http://metadata.google.internal']],
  ['Azure', { dmi: { chassis_asset_tag: '7783-7084-3265-9085-8269-3286-77\n' } }, ['azure http://169.254.169.254']],
  ['a changed URL', { clouds: { azure: { metadata_url: `${OWN}/a/metadata/instance/` } } }, [`azure ${OWN}/a`]],
  ['the AWS override', { env: { AWS_EC2_METADATA_SERVICE_ENDPOINT: `${OWN}/` } }, [`aws ${OWN}`]],
  ['the GCP override', { env: { GCE_METADATA_HOST: '127.0.0.1:9' } }, [`gcp ${OWN}`]],
  ['AWS metadata switched off', { dmi: EC2, env: { AWS_EC2_METADATA_DISABLED: 'true' } }, []],
  ['a hosted runner', { dmi: EC2, env: { RUNNER_ENVIRONMENT: 'github-hosted', GCE_METADATA_HOST: '127.0.0.1:9' } }, []],
])('which metadata services may be asked, given %s', ([, { dmi, env = {}, clouds }, expected], t) => {
  const policy = { environment_detection: { cloud_providers: { ...STOCK, ...clouds } } }
  expect(metadataServices(policy, env, tempDir(t, dmi)).map(({ cloud, root }) => `${cloud} ${root}`)).toEqual(expected)
})
