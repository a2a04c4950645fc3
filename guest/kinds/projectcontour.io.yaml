docs: https://github.com/projectcontour/contour/blob/main/apis/projectcontour/v1/tlscertificatedelegation.go
statusless: TLSCertificateDelegation
